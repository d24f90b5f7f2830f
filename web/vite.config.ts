import { svelte } from "@sveltejs/vite-plugin-svelte";
import { createHash } from "node:crypto";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { viteSingleFile } from "vite-plugin-singlefile";

/** No outside address, and no script but the page's own. It runs last, so that it sees the scripts as they are inlined. */
function contentSecurityPolicy(fileName: string): Plugin {
  return {
    name: "content-security-policy",
    enforce: "post",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const page = bundle["index.html"];
        if (page?.type !== "asset") return;
        const html = String(page.source);
        const hashes = [...html.matchAll(/<script[^>]*>(.+?)<\/script>/gs)]
          .filter(([whole]) => !/^<script[^>]* src=/.test(whole))
          .map(([, code = ""]) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`);
        const policy = [
          "default-src 'none'",
          `script-src ${hashes.length > 0 ? hashes.join(" ") : "'self'"} 'wasm-unsafe-eval'`,
          "style-src 'self' 'unsafe-inline'",
          "img-src 'self' data: blob:",
          "connect-src 'self' data:",
          "worker-src 'self' blob:",
          "manifest-src 'self'",
          "base-uri 'none'",
          "form-action 'none'",
        ].join("; ");
        page.source = html.replace(
          "<!-- policy -->",
          `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
        );
        page.fileName = fileName;
      },
    },
  };
}

const offline = VitePWA({
  injectRegister: "script-defer",
  manifest: {
    name: "Onslaught",
    short_name: "Onslaught",
    theme_color: "#17181c",
    icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
  },
  workbox: {
    globPatterns: ["**/*.{html,js,css,bin,wasm,svg}"],
    maximumFileSizeToCacheInBytes: 8 << 20,
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig(({ mode }) => {
  const isSingle = mode === "single";
  return {
    base: "./",
    publicDir: isSingle ? false : "public",
    build: { emptyOutDir: !isSingle, chunkSizeWarningLimit: 1000, modulePreload: { polyfill: false } },
    plugins: [
      svelte(),
      isSingle ? viteSingleFile() : offline,
      contentSecurityPolicy(isSingle ? "onslaught.html" : "index.html"),
    ],
  };
});
