import java.util.Random;

public class RandomMonth {
    public static void main(String[] args) {
        String[] names = {"January", "February", "March", "April", "May", "June", "July",
                          "August", "September", "October", "November", "December"};
        int[] days = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
        int month = new Random().nextInt(12) + 1;
        System.out.println("Month number: " + month);
        System.out.println("That is " + names[month - 1] + ", which has " + days[month - 1] + " days.");
    }
}
