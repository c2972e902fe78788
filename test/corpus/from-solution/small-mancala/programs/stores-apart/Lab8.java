import java.util.*;
public class Lab8 {
  static int[][] pit = {{3,3,3},{3,3,3}};
  static int[] store = {0,0};
  static int left(int p) { return pit[p][0]+pit[p][1]+pit[p][2]; }
  static void show() {
    System.out.println("Player 1 pits: " + Arrays.toString(pit[0]));
    System.out.println("Player 2 pits: " + Arrays.toString(pit[1]));
    System.out.println("Stores: " + store[0] + " and " + store[1]);
  }
  public static void main(String[] a) {
    Scanner kb = new Scanner(System.in);
    int p = 0;
    do {
      show();
      int c; boolean ok;
      do {
        System.out.print("Player " + (p+1) + ", please select a pit: ");
        c = kb.nextInt() - 1;
        ok = c >= 0 && c < 3 && pit[p][c] != 0;
        if (!ok) System.out.println("Sorry, that is not allowed.");
      } while (!ok);
      int n = pit[p][c]; pit[p][c] = 0;
      while (n-- > 0) {
        c = (c+1) % 7;
        if (c < 3) pit[p][c]++; else if (c == 3) store[p]++; else pit[1-p][c-4]++;
      }
      if (c != 3) p = 1-p;
      else if (left(0) > 0 && left(1) > 0) System.out.println("Player " + (p+1) + " gets another turn.");
    } while (left(0) > 0 && left(1) > 0);
    for (p = 0; p < 2; p++) { store[p] += left(p); Arrays.fill(pit[p], 0); }
    System.out.println("Final board");
    show();
    if (store[0] == store[1]) System.out.println("The game is tied at 9 each.");
    else System.out.println("Player " + (store[0] > store[1] ? 1 : 2) + " wins, " + store[0] + " to " + store[1] + ".");
  }
}
