import java.util.Scanner;
public class GuessingGame {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("******** GUESSING GAME ********");
        System.out.println("1. I pick a number 1-100\n2. I say if your too high or too low\n3. Get it correct to win!");
        char again = 'y';
        while (again == 'y' || again == 'Y') {
            int num = (int) (Math.random() * 100 + 1);
            int count = 0;
            while (true) {
                System.out.println("Enter a guess:");
                int g = sc.nextInt();
                count++;
                if (g == num) break;
                if (g > num) System.out.println("Too high!");
                else System.out.println("Too low!");
            }
            System.out.println("You got it in " + count + " guesses!");
            if (count <= 4) System.out.println("Are you a mind reader??");
            else if (count <= 7) System.out.println("Not bad.");
            else System.out.println("My grandma could do better.");
            System.out.println("Another game? y/n");
            again = sc.next().charAt(0);
        }
    }
}
