import java.util.ArrayList;
import java.util.Collections;
import java.util.Scanner;

public class Wizard {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        ArrayList<Integer> hat = new ArrayList<Integer>();
        for (int i = 1; i <= 50; i++) hat.add(i);
        ArrayList<String> scroll = new ArrayList<String>();
        int victories = 0;
        String reply;
        do {
            Collections.shuffle(hat);
            int magic = hat.get(0);
            System.out.println("The wizard pulls a number from his hat... (1-50, six tries)");
            String outcome = "lost";
            int t = 0;
            while (t < 6 && outcome.equals("lost")) {
                System.out.print("Speak your guess: ");
                int g = s.nextInt();
                if (g < 1 || g > 50) {
                    System.out.println("The wizard frowns. That is out of range.");
                } else {
                    t++;
                    if (g == magic) outcome = "won";
                    else if (g < magic) System.out.println("The wizard laughs. Too low!");
                    else System.out.println("The wizard laughs. Too high!");
                }
            }
            if (outcome.equals("won")) {
                victories++;
                System.out.println("Correct, it was " + magic + "! You needed " + t + " tries.");
            } else {
                System.out.println("You have lost. The number was " + magic + ".");
            }
            scroll.add("Round " + (scroll.size() + 1) + ": " + outcome + " in " + t + " tries");
            System.out.print("Dare you play again (y/n)? ");
            reply = s.next();
        } while (reply.equalsIgnoreCase("y"));
        System.out.println("~~~ The Scroll of Results ~~~");
        for (String line : scroll) System.out.println(line);
        System.out.println("You won " + victories + " of " + scroll.size() + " rounds. Farewell!");
    }
}
