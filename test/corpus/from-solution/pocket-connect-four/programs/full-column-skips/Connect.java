import java.util.*;
public class Connect {
  static char[][] b = new char[4][5];
  static void show() {
    for (char[] r : b) {
      for (char c : r) System.out.print(" " + c);
      System.out.println();
    }
  }
  static boolean line(int r, int c, int dr, int dc, char p) {
    for (int k = 0; k < 4; k++) if (b[r + k*dr][c + k*dc] != p) return false;
    return true;
  }
  static boolean win(char p) {
    for (int c = 0; c < 5; c++) if (line(0,c,1,0,p)) return true;
    for (int r = 0; r < 4; r++) if (line(r,0,0,1,p) || line(r,1,0,1,p)) return true;
    return line(0,0,1,1,p) || line(0,1,1,1,p) || line(3,0,-1,1,p) || line(3,1,-1,1,p);
  }
  public static void main(String[] x) {
    Scanner sc = new Scanner(System.in);
    for (char[] r : b) Arrays.fill(r, '-');
    char p = 'X';
    int pieces = 0;
    show();
    while (pieces < 20) {
      System.out.print("Player " + p + " select column: ");
      int c = sc.nextInt();
      if (c < 1 || c > 5) { System.out.println("Invalid column"); continue; }
      if (b[0][c-1] != '-') {
        System.out.println("That one is full");
      } else {
        for (int r = 3; r >= 0; r--)
          if (b[r][c-1] == '-') { b[r][c-1] = p; break; }
        pieces++;
        show();
        if (win(p)) { System.out.println("Player " + p + " wins!"); return; }
      }
      if (p == 'X') p = 'O'; else p = 'X';
    }
    System.out.println("Draw!");
  }
}
