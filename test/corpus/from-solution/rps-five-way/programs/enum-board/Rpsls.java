import java.util.*;

public class Rpsls {
    enum Move { SCISSORS, PAPER, ROCK, LIZARD, SPOCK }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random rand = new Random();
        int player = 0, computer = 0, draws = 0;
        System.out.println("########## RPSLS ##########");
        do {
            Move m = null;
            while (m == null) {
                System.out.println("Enter your choice:");
                try {
                    m = Move.valueOf(in.next().toUpperCase());
                } catch (IllegalArgumentException e) {
                    System.out.println("Invalid choice!");
                }
            }
            Move c = Move.values()[rand.nextInt(5)];
            System.out.println("The computer picked: " + c);
            int gap = (c.ordinal() - m.ordinal() + 5) % 5;
            if (gap == 0) { draws++; System.out.println("Nobody wins this round."); }
            else if (gap == 1 || gap == 3) { player++; System.out.println("Player wins this round."); }
            else { computer++; System.out.println("Computer wins this round."); }
            System.out.println("SCOREBOARD\n Player   " + player + "\n Computer " + computer + "\n Draws    " + draws);
            System.out.println("Do you want to continue? (y/n)");
        } while (in.next().equals("y"));
    }
}
