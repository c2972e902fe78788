import java.util.Scanner;

class Die {
    private int face;
    public void roll() { face = (int) (Math.random() * 6) + 1; }
    public int getFace() { return face; }
}

public class PigGame {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Die die = new Die();
        int humanScore = 0;
        int computerScore = 0;
        boolean humansTurn = true;

        System.out.println("Please enter the score needed to win:");
        int limit = Integer.parseInt(keyboard.nextLine().trim());

        while (humanScore < limit && computerScore < limit) {
            System.out.println();
            System.out.println(humansTurn ? "--- Human's turn ---" : "--- Computer's turn ---");
            int subtotal = 0;
            boolean over = false;
            while (!over) {
                die.roll();
                System.out.println("The die shows " + die.getFace() + ".");
                if (die.getFace() == 1) {
                    System.out.println("Bust! The points for this turn are gone.");
                    subtotal = 0;
                    over = true;
                } else {
                    subtotal += die.getFace();
                    System.out.println("Points this turn: " + subtotal);
                    if (humansTurn) {
                        System.out.println("Enter 'r' to roll again or 'h' to hold.");
                        over = keyboard.nextLine().trim().equalsIgnoreCase("h");
                    } else {
                        over = subtotal >= 15;
                    }
                }
            }
            if (humansTurn) {
                humanScore += subtotal;
            } else {
                computerScore += subtotal;
            }
            System.out.println("Human score: " + humanScore);
            System.out.println("Computer score: " + computerScore);
            humansTurn = !humansTurn;
        }
        if (humanScore >= limit) {
            System.out.println("The human is the winner.");
        } else {
            System.out.println("The computer is the winner.");
        }
    }
}
