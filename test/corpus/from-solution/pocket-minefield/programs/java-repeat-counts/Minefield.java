import java.util.Random;
import java.util.Scanner;

public class Minefield {
  static boolean mine[][] = new boolean[4][4];
  static boolean open[][] = new boolean[4][4];

  static void show(boolean all) {
    for (int r = 0; r < 4; r++) {
      String line = "";
      for (int c = 0; c < 4; c++) {
        if (all && mine[r][c]) line += "* ";
        else if (open[r][c]) {
          int n = 0;
          for (int i = 0; i < 4; i++)
            for (int j = 0; j < 4; j++)
              if (mine[i][j] && Math.abs(i-r) <= 1 && Math.abs(j-c) <= 1) n++;
          line += n + " ";
        }
        else line += "# ";
      }
      System.out.println(line);
    }
  }

  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    Random gen = new Random();
    int left = 3;
    while (left > 0) {
      int p = gen.nextInt(16);
      if (!mine[p/4][p%4]) { mine[p/4][p%4] = true; left--; }
    }
    int good = 0;
    show(false);
    while (good < 5) {
      System.out.print("Choose a cell (row col): ");
      int r = input.nextInt(), c = input.nextInt();
      if (r < 1 || r > 4 || c < 1 || c > 4) {
        System.out.println("No such cell.");
      } else if (mine[r-1][c-1]) {
        break;
      } else {
        open[r-1][c-1] = true;
        good++;
        show(false);
      }
    }
    if (good == 5) System.out.println("You win!!!");
    else System.out.println("Thats a mine. You lose!!!");
    System.out.println("Safe cells: " + good);
    show(true);
  }
}
