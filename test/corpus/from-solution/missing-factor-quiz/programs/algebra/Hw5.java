import java.util.*;
public class Hw5 {
    static int score, numRight;
    static Scanner input = new Scanner(System.in);
    static void ask() {
        Random r = new Random();
        int a = r.nextInt(8) + 2, b = r.nextInt(4) + 2;
        System.out.printf("If %d * n = %d, what is n? ", a, a * b);
        int n = input.nextInt();
        if (n != b) { System.out.println("WRONG. n = " + b); score = score - 1; }
        if (n == b) { System.out.println("RIGHT."); score = score + 5; numRight++; }
    }
    public static void main(String[] args) {
        int q = -1;
        while (q > 8 || q < 3) { System.out.print("Questions? "); q = input.nextInt(); }
        for (int i = q; i > 0; i--) ask();
        if (numRight >= q - numRight) System.out.println("Passed!");
        else System.out.println("Not passed, keep practicing.");
        System.out.println("Final score " + score + " (" + numRight + " of " + q + " right)");
    }
}
