import java.util.*;

public class Game {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random r = new Random();
        String[] all = {"rock", "paper", "scissors"};
        System.out.print("Points to win: ");
        int pts = s.nextInt(), me = 0, pc = 0;
        while (me < pts && pc < pts) {
            System.out.print("Rock, paper, or scissors? ");
            String x = s.next(), y = all[r.nextInt(3)];
            System.out.println("Computer used " + y);
            if (x.equals(y)) {
                System.out.println("You tied!");
                me++;
                pc++;
            } else if (x.equals("rock") && y.equals("scissors") || x.equals("paper") && y.equals("rock")
                    || x.equals("scissors") && y.equals("paper")) {
                System.out.println("You win the round!");
                me++;
            } else {
                System.out.println("Computer wins the round!");
                pc++;
            }
            System.out.println("You have " + me + ", computer has " + pc);
        }
        System.out.println(me == pts ? "Match goes to you." : "Match goes to the computer.");
    }
}
