import java.util.*;
public class Lucky {
    public static void main(String[] args) {
        System.out.println("Lucky Draw! Type your number");
        int p = new Scanner(System.in).nextInt();
        int l = (int)(Math.random() * 100);
        System.out.println("Result: " + l);
        if (p == l) System.out.println("You recieve $10,000");
        else if (p%10*10 + p/10 == l) System.out.println("You recieve $3,000");
        if (p/10==l/10 || p/10==l%10 || p%10==l/10 || p%10==l%10) System.out.println("You recieve $1,000");
        else System.out.println("You recieve nothing");
    }
}
