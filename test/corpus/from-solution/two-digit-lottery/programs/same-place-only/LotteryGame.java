import java.util.*;
public class LotteryGame {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int total = 0, rounds = 0;
        while (true) {
            System.out.println("Enter your lottery pick:");
            int g = sc.nextInt();
            if (g < 10 || g > 99) { System.out.println("Must be two digits"); continue; }
            int n = new Random().nextInt(90) + 10, win = 0;
            System.out.println("Lottery number: " + n);
            if (g == n) win = 5000;
            else if (g / 10 == n % 10 && g % 10 == n / 10) win = 1500;
            else if (g / 10 == n / 10 || g % 10 == n % 10) win = 200;
            System.out.println(win > 0 ? "You win $" + win : "Sorry, no match");
            total += win;
            rounds++;
            System.out.println("Play again? y/n");
            if (sc.next().charAt(0) != 'y') break;
        }
        System.out.println("Rounds: " + rounds + "\nTotal won: $" + total);
    }
}
