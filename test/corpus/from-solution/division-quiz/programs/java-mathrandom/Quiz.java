import java.util.Scanner;
public class Quiz {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int total = 0;
        System.out.println("You get 5 questions and 2 tries for each. Good luck!");
        for (int i = 1; i <= 5; i++) {
            int d = (int) (Math.random() * 8 + 2), q = (int) (Math.random() * 6 + 1);
            System.out.println("Q" + i + ". How many times does " + d + " go into " + d * q + "?");
            int g = s.nextInt();
            if (g == q) { total += 2; System.out.println("Right on the first try!"); continue; }
            System.out.println(g + " is incorrect. Enter a new answer:");
            g = s.nextInt();
            if (g == q) { total++; System.out.println("Right on the second try!"); }
            else System.out.println(g + " is also incorrect. It goes in " + q + " times.");
        }
        System.out.println("You earned " + total + " of 10 possible points.");
        if (total >= 8) System.out.println("Outstanding!");
        else if (total >= 4) System.out.println("A decent effort.");
        else System.out.println("Please practice your tables.");
    }
}
