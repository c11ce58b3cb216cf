<objecttypes><objecttype name="Old"><property name="side" propertytype="Side" default="left"/></objecttype></objecttypes>
