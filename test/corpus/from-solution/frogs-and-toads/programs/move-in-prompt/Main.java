import java.util.Scanner;
public class Main {
    static StringBuilder row = new StringBuilder("FF_TT");
    static boolean valid(int sq) {
        if (sq < 1 || sq > 5) return false;
        String s = row.toString();
        return s.startsWith("F_", sq - 1) || s.startsWith("FT_", sq - 1) || s.startsWith("_T", sq - 2) || s.startsWith("_FT", sq - 3);
    }
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int done = 0;
        while (true) {
            for (int i = 0; i < 5; i++) System.out.print("[" + row.charAt(i) + "]");
            System.out.println();
            if (row.toString().equals("TT_FF")) { System.out.println("Winner winner!"); break; }
            int options = 0;
            for (int i = 1; i <= 5; i++) if (valid(i)) options++;
            if (options == 0) { System.out.println("Your stuck, better luck next time"); break; }
            System.out.print("Move #" + (done + 1) + " - pick a square: ");
            int sq = input.nextInt();
            while (!valid(sq)) {
                System.out.print("Ilegal move! Pick a different square: ");
                sq = input.nextInt();
            }
            row.setCharAt(row.indexOf("_"), row.charAt(sq - 1));
            row.setCharAt(sq - 1, '_');
            done++;
        }
        System.out.println("Number of moves: " + done);
    }
}
