import java.util.Scanner;
public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int score = 0, num = 0;
        System.out.println("Welcome to Math Blaster! You get 3 tries per question.");
        while (true) {
            int p = (int) (Math.random() * 10) + 1, q = (int) (Math.random() * 10) + 1;
            int big = Math.max(p, q), small = Math.min(p, q);
            System.out.print("[1] + [2] - [3] x [4] quit: ");
            int op = input.nextInt();
            if (op == 4) break;
            int result = big * small;
            String sym = " x ";
            if (op == 1) { result = big + small; sym = " + "; }
            if (op == 2) { result = big - small; sym = " - "; }
            num++;
            System.out.print("Question " + num + ": " + big + sym + small + " = ");
            int user = input.nextInt(), left = 2;
            while (user != result && left > 0) {
                System.out.print("Incorrect, " + left + " tries left. Try again: ");
                user = input.nextInt();
                left--;
            }
            if (user == result) { score++; System.out.println("Thats right!"); }
            else System.out.println("Out of tries! " + big + sym + small + " = " + result);
            System.out.println("Score so far " + score + "/" + num);
        }
        System.out.println("FINAL SCORE " + score + "/" + num);
    }
}
