import java.util.Scanner;
class Shop {
  int here = 6, gone = 0; double till = 0;
  double back(int h) { double c = h >= 6 ? 20 : 5 + (h-1)*3; here++; gone--; till += c; return c; }
  public String toString() { return "Shop[here=" + here + ", out=" + gone + ", till=" + till + "]"; }
}
public class ShopDriver {
  public static void main(String[] args) {
    Scanner k = new Scanner(System.in); Shop s = new Shop();
    while (true) {
      System.out.println("MAIN MENU\n1 - Rent\n2 - Return\n3 - Status\n4 - Quit\nEnter your selection:");
      int o = Integer.parseInt(k.nextLine());
      if (o == 1) {
        System.out.println("Enter quantity:");
        int q = Integer.parseInt(k.nextLine());
        if (q < 1) System.out.println("Error: quantity must be positive");
        else if (q > s.here) System.out.println("Error: insufficent stock");
        else { s.here -= q; s.gone += q; System.out.println(q + " checked out, " + s.here + " in stock"); }
      }
      if (o == 2) {
        if (s.gone == 0) System.out.println("Error: no open rentals");
        else { System.out.println("Enter hours:"); System.out.println("The customer owes $" + s.back(Integer.parseInt(k.nextLine()))); }
      }
      if (o == 3) System.out.println(s);
      if (o == 4) { System.out.println("Final till: $" + s.till); return; }
      if (o < 1 || o > 4) System.out.println("Error: unknown option");
    }
  }
}
