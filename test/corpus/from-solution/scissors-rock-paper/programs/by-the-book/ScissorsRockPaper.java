import java.util.Scanner;

public class ScissorsRockPaper {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        String[] names = {"scissors", "rock", "paper"};
        int you = 0, computer = 0;
        System.out.println("Welcome! The first to three wins takes the match.");
        while (you < 3 && computer < 3) {
            int c = (int) (Math.random() * 3);
            System.out.print("Enter scissors (0), rock (1) or paper (2): ");
            int u = input.nextInt();
            if (u < 0 || u > 2) {
                System.out.println("Invalid choice.");
            } else {
                System.out.println("The computer is " + names[c] + ". You are " + names[u] + ".");
                if (u == c) {
                    System.out.println("It is a draw.");
                } else if ((u == 0 && c == 2) || (u == 1 && c == 0) || (u == 2 && c == 1)) {
                    System.out.println("You won.");
                    you++;
                } else {
                    System.out.println("You lost.");
                    computer++;
                }
                System.out.println("Score: you " + you + ", computer " + computer);
            }
        }
        if (you == 3)
            System.out.println("You won the match!");
        else
            System.out.println("The computer won the match!");
        System.out.println("Thanks for playing.");
    }
}
