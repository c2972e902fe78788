import java.util.*;

public class Game {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random gen = new Random();
        int yours = 0, mine = 0, ties = 0, rounds = 0;
        System.out.print("Think you can beat me? How many wins do we play to (1-5)? ");
        int max = keyboard.nextInt();
        while (max <= 0 || max >= 6) {
            System.out.print("That's out of range. How many? ");
            max = keyboard.nextInt();
        }
        do {
            System.out.print("What do you throw? ");
            String w = keyboard.next();
            while (!w.matches("(?i)r|p|s|rock|paper|scissors")) {
                System.out.print("I don't know \"" + w + "\". Try again: ");
                w = keyboard.next();
            }
            char u = w.toLowerCase().charAt(0);
            double d = gen.nextDouble();
            String me = d < 1.0 / 3 ? "rock" : d < 2.0 / 3 ? "paper" : "scissors";
            System.out.println("Rock... paper... scissors... shoot!");
            System.out.println("I picked " + me + ".");
            String both = "" + u + me.charAt(0);
            rounds++;
            if (both.equals("rs") || both.equals("sp") || both.equals("pr")) {
                yours++;
                System.out.println("You won that one.");
            } else if (u == me.charAt(0)) {
                ties++;
                System.out.println("We tied.");
            } else {
                mine++;
                System.out.println("I won that one.");
            }
            System.out.println("You: " + yours + " | Me: " + mine + " | Ties: " + ties + "\n");
        } while (yours < max && mine < max);
        if (mine == max) System.out.println("I win the match, ha!");
        else System.out.println("You win the match. Good game!");
        System.out.println("We played " + rounds + " rounds with " + ties + " ties.");
    }
}
