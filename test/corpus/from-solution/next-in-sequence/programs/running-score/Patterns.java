import java.util.Scanner;
public class Patterns {
    public static int rnd(int low, int high) {
        return (int) (Math.random() * (high - low + 1)) + low;
    }
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int total = 0;
        for (int i = 1; i <= 5; i++) {
            int n1 = rnd(1, 5);
            int gap = rnd(2, 4);
            int n2 = n1 + gap, n3 = n2 + gap, n4 = n3 + gap;
            System.out.println("Here is the sequense: " + n1 + " " + n2 + " " + n3);
            System.out.println("Whats the next number?");
            int guess = kb.nextInt();
            if (guess == n4) {
                total += 2;
                System.out.println("Good job!");
            } else {
                System.out.println("Incorrect.");
                System.out.println("Try adding " + gap + ".");
                System.out.println("Whats the next number?");
                guess = kb.nextInt();
                if (guess == n4) {
                    total += 1;
                    System.out.println("Good job!");
                } else {
                    System.out.println("Incorrect.");
                    System.out.println("The next number is " + n4 + ".");
                }
            }
            System.out.println("Points so far: " + total);
        }
        System.out.println("Final points: " + total);
        if (total > 3) System.out.println("You pass the quiz!");
        else System.out.println("You should practice some more.");
    }
}
