import java.util.Scanner;
public class Guess {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("A number hiding\nSomewhere under falling leaves\nCan you find it, friend\n");
        int games = 0, all = 0, best = 1000000;
        String again = "y";
        while (again.toLowerCase().startsWith("y")) {
            int num = (int) (Math.random() * 100) + 1;
            System.out.println("I have a number from 1 to 100 in mind.");
            System.out.print("Take a guess: ");
            int g = in.nextInt();
            int c = 1;
            while (g != num) {
                if (g < num) System.out.println("Go higher");
                else System.out.println("Go lower");
                System.out.print("Take a guess: ");
                g = in.nextInt();
                c++;
            }
            if (c == 1) System.out.println("WOW, right in just 1 guess");
            else System.out.println("Thats it! It took you " + c + " guesses");
            games++;
            all += c;
            if (c < best) best = c;
            System.out.print("Another round? ");
            again = in.next();
            System.out.println();
        }
        System.out.println("total games: " + games);
        System.out.println("total guesses: " + all);
        System.out.println("guesses per game: " + (double) all / games);
        System.out.println("best game: " + best);
    }
}
