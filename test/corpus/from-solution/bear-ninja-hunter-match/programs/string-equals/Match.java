import java.util.*;

public class Match {
    public static void main(String[] args) {
        Scanner scnr = new Scanner(System.in);
        Random rand = new Random();
        int userScore = 0;
        int compScore = 0;

        System.out.print("Wins needed (1 to 3): ");
        int needed = scnr.nextInt();
        while (needed < 1 || needed > 3) {
            System.out.print("Not valid. Wins needed (1 to 3): ");
            needed = scnr.nextInt();
        }
        while (userScore < needed && compScore < needed) {
            System.out.print("Make your pick (b, n, h): ");
            String user = scnr.next();
            user.toLowerCase();
            if (!(user.equals("b") || user.equals("n") || user.equals("h"))) {
                System.out.println("Not valid.");
                continue;
            }
            String comp = "";
            switch (rand.nextInt(3)) {
                case 0: comp = "b"; System.out.println("Computer is the bear"); break;
                case 1: comp = "n"; System.out.println("Computer is the ninja"); break;
                case 2: comp = "h"; System.out.println("Computer is the hunter"); break;
            }
            if (user == comp) {
                System.out.println("Tie game");
            } else if ((user + comp).equals("bn") || (user + comp).equals("nh") || (user + comp).equals("hb")) {
                System.out.println("You win the round");
                userScore++;
            } else {
                System.out.println("Computer wins the round");
                compScore++;
            }
            System.out.println("You: " + userScore + " Computer: " + compScore);
        }
        System.out.println(userScore > compScore ? "You win the match" : "Computer wins the match");
    }
}
