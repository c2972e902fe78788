import java.util.Arrays;
import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

class Die {
    int face;

    Die() { roll(); }

    void roll() { face = ThreadLocalRandom.current().nextInt(6) + 1; }
}

public class Casino {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Die[] cup = {new Die(), new Die(), new Die(), new Die(), new Die()};
        System.out.println("Welcome to the casino. Shaking the cup...");
        for (Die d : cup) System.out.print("[" + d.face + "]");
        System.out.print("\nEnter positions to throw again, 0 to stand: ");
        String text = kb.nextLine().trim();
        while (!text.matches("0|[1-5]( +[1-5])*")) {
            System.out.print("That's not valid. Enter positions again: ");
            text = kb.nextLine().trim();
        }
        if (text.equals("0")) System.out.println("You stand.");
        else for (String t : text.split(" +")) {
            Die d = cup[Integer.parseInt(t) - 1];
            d.roll();
            System.out.println("Die #" + t + " lands on " + d.face);
        }
        int[] s = new int[5];
        for (int i = 0; i < 5; i++) {
            s[i] = cup[i].face;
            System.out.print("[" + s[i] + "]");
        }
        Arrays.sort(s);
        int same = 0;
        for (int i = 0; i < 4; i++) if (s[i] == s[i + 1]) same++;
        String hand = "nothing";
        if (same == 4) hand = "five of a kind";
        else if (same == 3) hand = s[0] == s[3] || s[1] == s[4] ? "four of a kind" : "a full house";
        else if (same == 2) hand = s[0] == s[2] || s[1] == s[3] || s[2] == s[4] ? "three of a kind" : "two pair";
        else if (same == 1) hand = "one pair";
        else if (s[4] - s[0] == 4) hand = "a straight";
        System.out.println("\nYou got " + hand + ". Thanks for playing!");
    }
}
