import java.util.*;
public class Main {
  public static void main(String[] x) {
    Scanner s = new Scanner(System.in);
    String[] r = {"J","Q","K","A","2","3","4","5","6","7","8","9","10"};
    String[] u = {"clubs","hearts","spades","diamonds"};
    int hi = -1;
    for (;;) {
      System.out.println("How many should I deal?");
      int n = s.nextInt(), p = 0;
      Set<String> hand = new LinkedHashSet<>();
      while (hand.size() < n) {
        int c = (int)(Math.random() * 52);
        if (hand.add(r[c%13] + " of " + u[c/13]) && c%13 < 4) p += c%13 + 1;
      }
      System.out.println("Your cards: " + hand);
      if (p < 10) System.out.println("Pass, you only have " + p + " pts");
      else System.out.println("Open, you have " + p + " pts");
      hi = Math.max(hi, p);
      System.out.println("One more? (y/n)");
      if (s.next().equals("n")) break;
    }
    System.out.println("Top score " + hi + " pts");
  }
}
