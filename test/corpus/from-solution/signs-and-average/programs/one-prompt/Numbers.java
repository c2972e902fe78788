import java.util.Scanner;

public class Numbers {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int pos = 0, neg = 0;
        double total = 0;
        System.out.println("Type integers, one per line. Finish with 0.");
        int n = input.nextInt();
        while (n != 0) {
            if (n > 0) pos++;
            else neg++;
            total += n;
            n = input.nextInt();
        }
        if (pos + neg == 0) {
            System.out.println("You only typed 0, so there is no data");
            return;
        }
        System.out.println("Count of positive values is " + pos);
        System.out.println("Count of negative values is " + neg);
        System.out.println("The sum is " + total);
        System.out.println("The mean is " + total / (pos + neg));
    }
}
