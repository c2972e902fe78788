import java.util.Scanner;
public class EightGame {
    static char[] b = "12345678_".toCharArray();
    static boolean won() { return new String(b).equals("12345678_"); }
    static int pos(char c) { return new String(b).indexOf(c); }
    static boolean near(int i) { int g = pos('_'); return Math.abs(i/3-g/3) + Math.abs(i%3-g%3) == 1; }
    public static void main(String[] a) {
        Scanner sc = new Scanner(System.in);
        while (won())
            for (int i = 0; i < 9; i++) { int j = i + (int)(Math.random()*(9-i)); char t = b[i]; b[i] = b[j]; b[j] = t; }
        System.out.println("Welcome to the sliding game!!");
        int turns = 0;
        while (true) {
            for (int i = 0; i < 9; i += 3) System.out.println("  " + b[i] + "  " + b[i+1] + "  " + b[i+2]);
            if (won()) { System.out.println("Its solved!"); break; }
            System.out.print("Movable:");
            for (int i = 0; i < 9; i++) if (near(i)) System.out.print(" " + b[i]);
            System.out.print("\nYour choise (0 quits): ");
            char c = sc.next().charAt(0);
            if (c == '0') break;
            int p = pos(c);
            if (near(p)) { b[pos('_')] = c; b[p] = '_'; turns++; }
            else System.out.println("Invalid move, try again.");
        }
        int k = 0;
        for (int i = 0; i < 8; i++) if (b[i] == '1' + i) k++;
        System.out.println("Number of moves: " + turns + "\nCorrectly placed: " + k + "\nThanks for playing");
    }
}
