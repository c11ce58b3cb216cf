// The page's own words, in the browser's language. The Chinese is model-written.

/** @type {Record<string, string>} */
const SIMPLIFIED_CHINESE = {
  "Click to play": "点击开始",
  "Play again": "再玩一次",
  "Try again": "重试",
  "Thanks for playing.": "感谢游玩。",
  "The game has crashed.": "游戏崩溃了。",
  "The game has stopped.": "游戏已停止。",
  "The game could not be downloaded. Check your connection.": "无法下载游戏，请检查网络连接。",
  "This browser is not letting the game save. Progress lasts until you leave.":
    "此浏览器不允许游戏存档，进度只保留到离开页面为止。",
  "A browser does not run a game from a file. Upload this folder to a web site, or run “pogo serve” on it.":
    "浏览器不能直接从文件运行游戏。请把这个文件夹上传到网站，或对它运行“pogo serve”。",
  "This game needs WebAssembly with SIMD, which is missing or turned off here. Try a recent Chrome, Edge, Firefox or Safari.":
    "此游戏需要支持 SIMD 的 WebAssembly，但它在这里不可用。请换用新版的 Chrome、Edge、Firefox 或 Safari。",
};

/** @param {string} text */
function translate(text) {
  const isSimplified = /^zh(-(Hans.*|CN|SG))?$/i.test(navigator.language);
  return (isSimplified && SIMPLIFIED_CHINESE[text]) || text;
}
