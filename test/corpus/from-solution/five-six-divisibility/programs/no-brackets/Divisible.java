import java.util.Scanner;
public class Divisible {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Enter an integer: ");
        int n = in.nextInt();
        boolean a = n % 5 == 0 && n % 6 == 0;
        boolean b = n % 5 == 0 || n % 6 == 0;
        boolean c = n % 5 == 0 || n % 6 == 0 && !a;
        System.out.println("Is " + n + " divisible by 5 and 6? " + a);
        System.out.println("Is " + n + " divisible by 5 or 6? " + b);
        System.out.println("Is " + n + " divisible by 5 or 6, but not both? " + c);
    }
}
