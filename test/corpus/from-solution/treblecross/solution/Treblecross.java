import java.util.Scanner;

public class Treblecross {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        char[] row = "---------".toCharArray();
        int player = 1, marked = 0;
        System.out.println("Welcome to Treblecross!");
        while (true) {
            System.out.println(new String(row));
            System.out.print("Player " + player + ", choose a square: ");
            int n = in.nextInt();
            if (n < 1 || n > 9) {
                System.out.println("There is no such square.");
            } else if (row[n - 1] == 'X') {
                System.out.println("That square is already marked.");
            } else {
                row[n - 1] = 'X';
                marked++;
                if (new String(row).contains("XXX")) break;
                player = 3 - player;
            }
        }
        System.out.println(new String(row));
        System.out.println("Player " + player + " wins!");
        System.out.println("Squares marked: " + marked);
    }
}
