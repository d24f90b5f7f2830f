<script lang="ts" generics="Tab extends string">
  interface Props {
    label: string;
    tabs: Partial<Record<Tab, string>>;
    current: Tab;
  }
  let { label, tabs, current = $bindable() }: Props = $props();
</script>

<div class="row" role="group" aria-label={label}>
  {#each Object.entries(tabs) as [tab, title] (tab)}
    <button type="button" aria-pressed={tab === current} onclick={() => (current = tab as Tab)}>{title}</button>
  {/each}
</div>

<style>
  div {
    gap: 6px;
    margin: 4px 0 12px;
  }
  button {
    min-height: 36px;
    padding: 0 10px;
    font-size: 0.9rem;
    border-radius: 19px;
    font-weight: 500;
  }
  [aria-pressed="true"] {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--page);
  }
</style>
