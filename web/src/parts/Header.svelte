<script lang="ts">
  import { PLACES, route } from "../state/route.svelte";
  import { settings } from "../state/settings.svelte";
  import Icon from "./Icon.svelte";
  import IconButton from "./IconButton.svelte";

  const words = $derived(settings.words);
  const other = $derived(settings.lang === "ru" ? "en" : "ru");

  function switchTheme(): void {
    const theme = settings.chosen.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
    settings.choose({ theme: theme === "dark" ? "light" : "dark" });
  }
</script>

<header>
  <a class="brand" href={route.address("start")}>Onslaught</a>
  <nav>
    {#each PLACES as place (place)}
      <a href={route.address(place)} aria-current={place === route.place && !route.link ? "page" : undefined}>
        <Icon shape={place} />{words.places[place]}
      </a>
    {/each}
  </nav>
  <button class="bare" lang={other} onclick={() => settings.choose({ lang: other })}>
    {other === "ru" ? "Русский" : "English"}
  </button>
  <IconButton shape="theme" label={words.theme} onclick={switchTheme} />
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 4px var(--gutter);
    border-bottom: 1px solid var(--line);
    background: var(--card);
  }
  a {
    color: inherit;
    text-decoration: none;
  }
  .brand {
    margin-right: auto;
    color: var(--accent);
    font-size: 1.25rem;
    font-weight: 800;
    letter-spacing: -0.02em;
  }
  nav {
    position: fixed;
    z-index: 20;
    inset: auto 0 0;
    display: flex;
    height: var(--bar);
    border-top: 1px solid var(--line);
    background: var(--card);
  }
  nav a {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    color: var(--muted);
    font-size: 0.7rem;
    white-space: nowrap;
  }
  nav a[aria-current] {
    box-shadow: inset 0 3px var(--accent);
    color: var(--accent);
    font-weight: 600;
  }
  @media (width >= 900px) {
    .brand {
      margin-right: 24px;
    }
    nav {
      position: static;
      height: 52px;
      margin: -4px auto -4px 0;
      border: 0;
    }
    nav a {
      flex-direction: row;
      gap: 6px;
      padding: 0 12px;
      font-size: 1rem;
    }
    nav a[aria-current] {
      box-shadow: inset 0 -3px var(--accent);
    }
  }
</style>
