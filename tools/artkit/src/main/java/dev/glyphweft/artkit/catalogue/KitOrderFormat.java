package dev.glyphweft.artkit.catalogue;

import dev.glyphweft.artkit.KitItem;
import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.asset.AssetFormat;
import dev.glyphweft.format.JsonObject;
import java.util.List;

/** {@code .gwkit} files, for {@code gw inspect} and {@code gw check}. */
public final class KitOrderFormat implements AssetFormat<KitOrder> {
  /** Makes the format, as the asset store does. */
  public KitOrderFormat() {}

  @Override
  public String kind() {
    return "art kit order";
  }

  @Override
  public Class<KitOrder> type() {
    return KitOrder.class;
  }

  @Override
  public List<String> extensions() {
    return List.of("gwkit");
  }

  @Override
  public KitOrder read(AssetFile file) {
    return KitOrder.parse(file.text(), file.store().font().cell());
  }

  @Override
  public JsonObject describe(KitOrder order) {
    List<KitItem> items = Catalogues.select(order.selectors());
    return new JsonObject()
        .put("items", items.size())
        .put("pictures", items.stream().mapToInt(KitItem::pictures).sum())
        .put("cell", order.cell());
  }
}
