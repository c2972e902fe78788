import java.util.Scanner;
public class NumberGame {
    static int secret = (int) (Math.random() * 100) + 1;
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        do {
            System.out.println("New game! The number is between 1 and 100");
            for (int i = 1; ; i++) {
                System.out.println("What is your guess?");
                int g = kb.nextInt();
                if (g == secret) {
                    System.out.println("Thats right! Guesses used: " + i);
                    break;
                }
                System.out.println("Your guess is too " + (g < secret ? "low" : "high"));
            }
            System.out.println("Keep playing? (y/n)");
        } while (kb.next().equals("y"));
        System.out.println("Goodbye");
    }
}
