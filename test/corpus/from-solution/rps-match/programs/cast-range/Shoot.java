import java.util.Scanner;

public class Shoot {
    static String name(int m) {
        if (m == 1) return "rock";
        if (m == 2) return "paper";
        return "scissors";
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.println("Let's play! Wins needed?");
        int limit = s.nextInt();
        while (limit > 5 || limit < 1) {
            System.out.println("Error, 1 through 5 please.");
            limit = s.nextInt();
        }
        int won = 0, lost = 0, count = 0;
        while (true) {
            System.out.println("Make your move.");
            int me = switch (s.next().toLowerCase()) {
                case "r", "rock" -> 1;
                case "p", "paper" -> 2;
                case "s", "scissors" -> 3;
                default -> 0;
            };
            if (me == 0) {
                System.out.println("Error, not a move.");
                continue;
            }
            int bot = (int) (Math.random() * 2) + 1;
            count++;
            System.out.println("You: " + name(me) + "   Computer: " + name(bot));
            if (me == bot) System.out.println("A tie.");
            else if (me - bot == 1 || me - bot == -2) { won++; System.out.println("You win."); }
            else { lost++; System.out.println("You lose."); }
            System.out.println("You have " + won + ", computer has " + lost);
            if (won == limit || lost == limit) break;
        }
        System.out.println(won == limit ? "You won the match." : "You lost the match.");
        System.out.println("Rounds: " + count + " Ties: " + (count - won - lost));
    }
}
