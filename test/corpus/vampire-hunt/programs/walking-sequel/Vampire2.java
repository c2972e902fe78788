import java.util.*;
// vampire hunt part 2, walk around the cave
public class Vampire2 {
  public static void main(String[] a) {
    Scanner in = new Scanner(System.in);
    Random r = new Random();
    System.out.println("Welcome to Vampire Hunt 2");
    System.out.print("Name your vampire: ");
    String name = in.nextLine();
    int i = 0, j = 0, hi = 1 + r.nextInt(5), hj = 1 + r.nextInt(5), hours = 12;
    while (hours > 0) {
      for (int p = 0; p < 6; p++) {
        for (int q = 0; q < 6; q++) System.out.print(p == i && q == j ? "V " : p == hi && q == hj ? "H " : ". ");
        System.out.println();
      }
      System.out.print(hours + " hours till sunrise. Move (w/a/s/d): ");
      String m = in.next();
      if (m.equals("w") && i > 0) i--;
      else if (m.equals("s") && i < 5) i++;
      else if (m.equals("a") && j > 0) j--;
      else if (m.equals("d") && j < 5) j++;
      else System.out.println("cant go there");
      if (i == hi && j == hj) { System.out.println(name + " caught the human!"); return; }
      hours--;
    }
    System.out.println("The sun came up, " + name + " is dust");
  }
}
