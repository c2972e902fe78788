import java.util.Arrays;
import java.util.Scanner;

public class DicePoker {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] dice = new int[5];
        System.out.println("*** DICE POKER ***");
        for (int i = 0; i < 5; i++) dice[i] = (int) (Math.random() * 6) + 1;
        System.out.println("You rolled " + Arrays.toString(dice));
        boolean[] again;
        boolean ok;
        do {
            again = new boolean[5];
            ok = true;
            System.out.println("Which dice do you want to reroll? (1-5, or 0 to keep all)");
            String line = in.nextLine().trim();
            if (line.equals("0")) break;
            for (String part : line.split("\\s+")) {
                int p = Integer.parseInt(part);
                if (p < 1 || p > 5) ok = false;
                else again[p - 1] = true;
            }
            if (!ok) System.out.println("Invalid position!");
        } while (!ok);
        int[] count = new int[7];
        for (int i = 0; i < 5; i++) {
            if (again[i]) dice[i] = (int) (Math.random() * 6) + 1;
            count[dice[i]]++;
        }
        System.out.println("Now you have " + Arrays.toString(dice));
        int pairs = 0, most = 0;
        for (int c : count) {
            if (c == 2) pairs++;
            if (c > most) most = c;
        }
        if (most == 5) System.out.println("Five of a kind!");
        else if (most == 4) System.out.println("Four of a kind!");
        else if (most == 3 && pairs == 1) System.out.println("Full house!");
        else if (most == 1 && (count[1] == 0 || count[6] == 0)) System.out.println("Straight!");
        else if (most == 3) System.out.println("Three of a kind!");
        else if (pairs == 2) System.out.println("Two pair!");
        else if (pairs == 1) System.out.println("One pair!");
        else System.out.println("Nothing!");
    }
}
