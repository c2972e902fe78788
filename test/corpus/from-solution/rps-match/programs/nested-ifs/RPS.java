import java.util.Random;
import java.util.Scanner;

public class RPS {
    public static void main(String[] args) {
        Scanner scnr = new Scanner(System.in);
        Random rand = new Random();
        int userWins = 0, compWins = 0, numTies = 0, numWins = 0;
        while (numWins == 0) {
            System.out.print("Wins for the match: ");
            int x = scnr.nextInt();
            if (x > 0 && x < 6) numWins = x;
            else System.out.println("Must be between 1 and 5!");
        }
        while (userWins < numWins && compWins < numWins) {
            System.out.print("Type rock, paper, scissors (or r, p, s): ");
            String s = scnr.next();
            int user = 0;
            if (s.equalsIgnoreCase("rock") || s.equalsIgnoreCase("r")) user = 1;
            else if (s.equalsIgnoreCase("paper") || s.equalsIgnoreCase("p")) user = 2;
            else if (s.equalsIgnoreCase("scissors") || s.equalsIgnoreCase("s")) user = 3;
            else System.out.println("Invalid entry!");
            if (user != 0) {
                int comp = rand.nextInt(3) + 1;
                if (comp == 1) {
                    System.out.println("Computer chose rock.");
                    if (user == 1) { System.out.println("Both rock, it's a tie."); numTies++; }
                    if (user == 2) { System.out.println("Paper covers rock, you win."); userWins++; }
                    if (user == 3) { System.out.println("Rock smashes scissors, you lose."); compWins++; }
                } else if (comp == 2) {
                    System.out.println("Computer chose paper.");
                    if (user == 1) { System.out.println("Paper covers rock, you lose."); compWins++; }
                    if (user == 2) { System.out.println("Both paper, it's a tie."); numTies++; }
                    if (user == 3) { System.out.println("Scissors cut paper, you win."); userWins++; }
                } else {
                    System.out.println("Computer chose scissors.");
                    if (user == 1) { System.out.println("Rock smashes scissors, you win."); userWins++; }
                    if (user == 2) { System.out.println("Scissors cut paper, you lose."); compWins++; }
                    if (user == 3) { System.out.println("Both scissors, it's a tie."); numTies++; }
                }
                System.out.println("The score is " + userWins + " (you) to " + compWins + " (computer).");
            }
        }
        System.out.println("GAME OVER");
        if (userWins == numWins) System.out.println("You are the winner of the match.");
        else System.out.println("The computer is the winner of the match.");
        System.out.println("Number of rounds: " + (userWins + compWins + numTies));
        System.out.println("Number of ties: " + numTies);
    }
}
