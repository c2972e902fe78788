import java.util.Random;
import java.util.Scanner;

public class DiceRace {
    static final int GOAL = 30;
    static final Random RNG = new Random();

    static int move(String who, int pos) {
        int roll = RNG.nextInt(6) + 1;
        pos = Math.min(GOAL, pos + roll);
        System.out.println(who + " rolls a " + roll + ".");
        int end = pos == 9 ? 4 : pos == 17 ? 10 : pos == 26 ? 15 : pos;
        if (end != pos) System.out.println("Square " + pos + " is a slide!");
        System.out.println(who + " is on square " + end + ".");
        return end;
    }

    static void lane(char token, int pos) {
        StringBuilder s = new StringBuilder("|");
        for (int i = 1; i <= GOAL; i++) s.append(i == pos ? token : '.');
        System.out.println(s + "|");
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Welcome to Dice Race!");
        System.out.print("What is your name? ");
        String name = in.nextLine();
        int p = 0, c = 0, rounds = 0;
        while (p < GOAL && c < GOAL) {
            System.out.print("Press Enter to roll...");
            in.nextLine();
            rounds++;
            p = move(name, p);
            if (p < GOAL) c = move("Computer", c);
            lane('P', p);
            lane('C', c);
        }
        System.out.println((p == GOAL ? name : "Computer") + " wins after " + rounds + " rounds!");
        System.out.println("Thanks for playing.");
    }
}
