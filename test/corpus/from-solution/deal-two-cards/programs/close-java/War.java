import java.util.Random;
import java.util.Scanner;

public class War {
    public static void main(String[] args) {
        String[] ranks = {"2","3","4","5","6","7","8","9","10","Jack","Queen","King","Ace"};
        String[] suits = {"Clubs","Diamonds","Hearts","Spades"};
        Scanner sc = new Scanner(System.in);
        Random rand = new Random();
        System.out.print("How many rounds? ");
        int rounds = sc.nextInt();
        while (rounds < 1) {
            System.out.println("You must play at least 1 round.");
            System.out.print("How many rounds? ");
            rounds = sc.nextInt();
        }
        int you = 0, comp = 0, ties = 0;
        for (int i = 1; i <= rounds; i++) {
            System.out.println("Round " + i);
            int a = rand.nextInt(13);
            System.out.println("Your card: " + ranks[a] + " of " + suits[rand.nextInt(4)]);
            int b = rand.nextInt(13);
            System.out.println("Computer's card: " + ranks[b] + " of " + suits[rand.nextInt(4)]);
            if (a > b) {
                System.out.println("You win the round.");
                you++;
            } else if (a < b) {
                System.out.println("The computer wins the round.");
                comp++;
            } else {
                System.out.println("This one is a tie.");
                ties++;
            }
        }
        System.out.println("Your wins: " + you);
        System.out.println("Computer wins: " + comp);
        System.out.println("Ties: " + ties);
        if (you > comp) System.out.println("You win the game!");
        else if (comp > you) System.out.println("The computer wins the game!");
        else System.out.println("The game is a draw.");
        System.out.println("Thanks for playing.");
    }
}
