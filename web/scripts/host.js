// `host.js PORT PATH` is a plain static host of web/dist/, with no special headers.
import { createServer } from "node:http";
import sirv from "sirv";

const [, , port, path = ""] = process.argv;
const serve = sirv("dist", { dev: true });

createServer((request, response) => {
  if (!request.url?.startsWith(`${path}/`)) return response.writeHead(404).end();
  request.url = request.url.slice(path.length);
  serve(request, response);
}).listen(Number(port), "127.0.0.1");
