import java.util.Random;
import java.util.Scanner;

public class ShipGame {
    public static void main(String[] args) {
        Random gen = new Random(System.currentTimeMillis());
        Scanner input = new Scanner(System.in);

        // try random places until the ship fits
        int first, step;
        boolean fits;
        do {
            first = gen.nextInt(16);
            step = gen.nextBoolean() ? 1 : 4;
            fits = step == 1 ? first % 4 < 2 : first / 4 < 2;
        } while (!fits);
        int last = first + 2 * step;

        char[] cells = "................".toCharArray();
        int taken = 0, afloat = 3;
        System.out.println("Welcome to Battleship!");
        while (afloat > 0 && taken < 10) {
            System.out.print("  1 2 3 4");
            for (int i = 0; i < 16; i++) {
                if (i % 4 == 0) System.out.print("\n" + (i / 4 + 1));
                System.out.print(" " + cells[i]);
            }
            System.out.println("\nShots left: " + (10 - taken));
            System.out.print("Enter row and column: ");
            int a = input.nextInt() - 1;
            int b = input.nextInt() - 1;
            int k = a * 4 + b;
            if (a < 0 || a > 3 || b < 0 || b > 3) {
                System.out.println("That is off the board.");
            } else if (cells[k] != '.') {
                System.out.println("You already tried that square.");
            } else if (k == first || k == first + step || k == last) {
                cells[k] = 'X';
                afloat--;
                taken++;
                System.out.println("Hit!");
            } else {
                cells[k] = 'O';
                taken++;
                System.out.println("Miss.");
            }
        }
        if (afloat == 0) {
            System.out.println("You sank the ship in " + taken + " shots!");
        } else {
            System.out.println("Out of shots. You lose.");
            System.out.println("The ship was from row " + (first / 4 + 1) + " column " + (first % 4 + 1)
                + " to row " + (last / 4 + 1) + " column " + (last % 4 + 1) + ".");
        }
    }
}
