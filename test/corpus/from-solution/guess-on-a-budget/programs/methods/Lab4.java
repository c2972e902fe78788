import java.util.Scanner;
public class Lab4 {
    static Scanner kb = new Scanner(System.in);
    static int getGuess() {
        System.out.println("What is you're guess?");
        int g = kb.nextInt();
        while (g <= 0 || g >= 31) {
            System.out.println("Error! Must be 1 to 30. Try agian:");
            g = kb.nextInt();
        }
        return g;
    }
    public static void main(String[] args) {
        int answer = (int) (Math.random() * 30) + 1;
        int coins = 12;
        System.out.println("Lab 4 - Guessing Game");
        while (true) {
            int g = getGuess();
            if (g == answer) {
                System.out.println("Thats right!");
                System.out.println("You win with " + coins + " coins remaning.");
                break;
            } else if (g < answer) {
                coins = Math.max(0, coins - 2);
                System.out.println("Sorry, to low. You have " + coins + " coins.");
            } else {
                coins = Math.max(0, coins - 3);
                System.out.println("Sorry, to high. You have " + coins + " coins.");
            }
            if (coins == 0) {
                System.out.println("You lose. The answer is " + answer);
                break;
            }
        }
        System.out.println("Goodbye");
    }
}
