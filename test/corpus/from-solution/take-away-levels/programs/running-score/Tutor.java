import java.util.*;

class Problem {
   static Random rnd = new Random();
   int a, b;
   Problem(int lo, int hi) {
      a = rnd.nextInt(hi - lo + 1) + lo;
      b = rnd.nextInt(hi - lo + 1) + lo;
      if (a < b) { int t = a; a = b; b = t; }
   }
   int result() { return a - b; }
}

public class Tutor {
   public static void main(String[] args) {
      Scanner c = new Scanner(System.in);
      System.out.println("/////////////////////\n//  MINUS  MASTER  //\n/////////////////////");
      int lv, pts = 0;
      do {
         System.out.print("What level are you? ");
         lv = c.nextInt();
         if (lv != 1 && lv != 2) System.out.println("We dont have that level.");
      } while (lv != 1 && lv != 2);
      System.out.println("Starting level " + lv + ", good luck!");
      for (int k = 0; k < 4; k++) {
         Problem p = lv == 1 ? new Problem(0, 9) : new Problem(10, 99);
         System.out.print("Q" + (k + 1) + ":  " + p.a + " - " + p.b + " = ");
         if (c.nextInt() == p.result()) { pts++; System.out.println("Yes!"); }
         else System.out.println("No! the answer was " + p.result());
         System.out.println("Points so far: " + pts);
      }
      System.out.println(pts >= 3 ? "That is a pass." : "More practice needed.");
      System.out.println("FINAL SCORE " + pts + " out of 4");
   }
}
