import java.util.*;
public class PickFour {
  public static void main(String[] z) {
    Scanner sc = new Scanner(System.in); Random r = new Random();
    String[] f = "Ace,2,3,4,5,6,7,8,9,10,Jack,Queen,King".split(",");
    String[] s = {"Spades","Clubs","Hearts","Diamonds"};
    System.out.print("Rounds to play: ");
    int n = sc.nextInt(), pts = 0;
    for (int i = 0; i < n; i++) {
      System.out.print("Prediction [h/l]: ");
      String p = sc.next();
      Set<String> hand = new LinkedHashSet<>();
      int sum = 0;
      while (hand.size() < 4) {
        String suit = s[r.nextInt(4)];
        int v = r.nextInt(13);
        if (hand.add(f[v] + " of " + suit)) sum += v + 1;
      }
      System.out.println("Hand value " + sum + " from " + hand);
      if (p.equalsIgnoreCase(sum > 28 ? "h" : "l")) { pts++; System.out.println("Prediction correct :)"); }
      else System.out.println("Prediction failed :(");
    }
    System.out.printf("Correct predictions: %d out of %d%n", pts, n);
  }
}
