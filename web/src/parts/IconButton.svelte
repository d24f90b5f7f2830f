<script lang="ts">
  import Icon, { type Shape } from "./Icon.svelte";

  interface Props {
    shape: Shape;
    label: string;
    /** Shown beside it where the screen is wide. */
    caption?: string;
    disabled?: boolean;
    onclick: () => void;
  }
  const { shape, label, caption, disabled = false, onclick }: Props = $props();
</script>

<button type="button" class="bare" aria-label={label} title={label} {disabled} {onclick}>
  <Icon {shape} />{#if caption}<span>{caption}</span>{/if}
</button>

<style>
  @media (width < 700px) {
    span {
      display: none;
    }
  }
</style>
