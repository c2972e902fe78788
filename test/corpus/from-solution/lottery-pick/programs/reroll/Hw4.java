import java.util.*;
public class Hw4 {
    public static void main(String[] args) {
        int num = 0;
        while (num < 10) num = (int)(Math.random() * 100);
        System.out.print("Pick: ");
        int g = new Scanner(System.in).nextInt();
        System.out.println("Drawing in 3.. 2.. 1..");
        System.out.println("Its " + num + "!");
        boolean f = g/10 == num/10 || g/10 == num%10;
        boolean s = g%10 == num/10 || g%10 == num%10;
        if (g == num) System.out.println("Perfect, 10000 dollars");
        else if (g/10 == num%10 && g%10 == num/10) System.out.println("Wrong order, 3000 dollars");
        else if (f || s) System.out.println("Half right, 1000 dollars");
        else System.out.println("Better luck next time");
    }
}
