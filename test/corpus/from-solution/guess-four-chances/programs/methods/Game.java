import java.util.Scanner;
public class Game {
    static Scanner sc = new Scanner(System.in);
    static int ask() {
        System.out.println("Enter a guess:");
        int g = sc.nextInt();
        while (g < 1 || g > 15) {
            System.out.println("Invalid! Enter a guess between 1 and 15:");
            g = sc.nextInt();
        }
        return g;
    }
    static int play() {
        int n = (int) (Math.random() * 15) + 1;
        System.out.println("I picked a number. You have 4 tries.");
        for (int t = 1; t <= 4; t++) {
            int g = ask();
            if (g == n) { System.out.println("Correct, on try " + t + "!"); return 1; }
            System.out.println(g > n ? "Your guess is too high" : "Your guess is too low");
        }
        System.out.println("Sorry you loose. My number was " + n);
        return 0;
    }
    public static void main(String[] a) {
        int wins = 0, games = 0;
        do {
            wins += play();
            games++;
            System.out.println("Would you like to play agian? y/n");
        } while (sc.next().charAt(0) == 'y');
        System.out.println("Wins: " + wins + "  Games: " + games);
    }
}
