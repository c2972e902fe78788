import java.util.Scanner;

public class RockPaperScissors {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("### ROCK PAPER SCISSORS ###");
        System.out.println("First to how many wins?");
        int goal = sc.nextInt();
        while (goal < 1 || goal > 5) {
            System.out.println("Invalid, it must be 1-5. First to how many wins?");
            goal = sc.nextInt();
        }
        int p = 0, c = 0, t = 0, round = 1;
        while (p != goal && c != goal) {
            int n = (int) (Math.random() * 3) + 1;
            String comp;
            if (n == 1) comp = "rock";
            else if (n == 2) comp = "paper";
            else comp = "scissors";
            System.out.println("-- Round " + round + " --");
            System.out.println("Choose rock, paper or scissors:");
            String user = sc.next().toLowerCase();
            if (user.equals("r")) user = "rock";
            if (user.equals("p")) user = "paper";
            if (user.equals("s")) user = "scissors";
            if (!user.equals("rock") && !user.equals("paper") && !user.equals("scissors")) {
                System.out.println("That's not a valid choice!");
                continue;
            }
            System.out.println("You chose " + user + " and the computer chose " + comp);
            if (user.equals(comp)) {
                System.out.println("Tie!");
                t++;
            } else if (user.equals("rock") && comp.equals("scissors")
                    || user.equals("paper") && comp.equals("rock")
                    || user.equals("scissors") && comp.equals("paper")) {
                System.out.println("You win this round!");
                p++;
            } else {
                System.out.println("You lose this round!");
                c++;
            }
            System.out.println("Player: " + p + "  Computer: " + c);
            round++;
        }
        if (p > c) System.out.println("You won the match!");
        else System.out.println("The computer won the match!");
        System.out.println("There were " + (round - 1) + " rounds and " + t + " ties.");
    }
}
