import java.util.Random;
import java.util.Scanner;

public class Game {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random generator = new Random();
        int wins = 0;
        int losses = 0;
        while (true) {
            System.out.println("Type 0 for scissor, 1 for rock, 2 for paper");
            int me = keyboard.nextInt();
            int pc = generator.nextInt(3);
            if (me == 0 && pc == 0) {
                System.out.println("Computer picked scissor. You picked scissor too. Its a draw");
            } else if (me == 0 && pc == 1) {
                System.out.println("Computer picked rock. You picked scissor. You loose");
                losses++;
            } else if (me == 0 && pc == 2) {
                System.out.println("Computer picked paper. You picked scissor. You win");
                wins++;
            } else if (me == 1 && pc == 0) {
                System.out.println("Computer picked scissor. You picked rock. You win");
                wins++;
            } else if (me == 1 && pc == 1) {
                System.out.println("Computer picked rock. You picked rock too. Its a draw");
            } else if (me == 1 && pc == 2) {
                System.out.println("Computer picked paper. You picked rock. You loose");
                losses++;
            } else if (me == 2 && pc == 0) {
                System.out.println("Computer picked scissor. You picked paper. You loose");
                losses++;
            } else if (me == 2 && pc == 1) {
                System.out.println("Computer picked rock. You picked paper. You win");
                wins++;
            } else if (me == 2 && pc == 2) {
                System.out.println("Computer picked paper. You picked paper too. Its a draw");
            } else {
                System.out.println("Thats not an option, try again");
                continue;
            }
            System.out.println("You have " + wins + " wins and the computer has " + losses + " wins");
            if (wins > 2) {
                System.out.println("Congrats you beat the computer!");
                break;
            }
            if (losses > 2) {
                System.out.println("Sorry the computer beat you. Better luck next time");
                break;
            }
        }
    }
}
