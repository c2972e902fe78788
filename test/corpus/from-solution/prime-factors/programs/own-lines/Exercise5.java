import java.util.*;

public class Exercise5 {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        System.out.println("Enter a intiger");
        int number = scan.nextInt();
        System.out.println("You entered " + number);
        if (number >= 2) {
            String answer = "";
            int total = 0, factor = 2;
            while (factor <= number) {
                if (number % factor == 0) {
                    answer += factor + "  ";
                    number /= factor;
                    total++;
                } else factor++;
            }
            System.out.println("Its prime facters are:");
            System.out.println(answer);
            System.out.println("Amount of facters: " + total);
        } else System.out.println("Thats to low, it has to be 2 or more");
    }
}
