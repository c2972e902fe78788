import java.util.Scanner;

public class StarSign {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Month you were born: ");
        int month = in.nextInt();
        System.out.print("Day you were born: ");
        int day = in.nextInt();
        int[] days = {31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
        if (month < 1 || month > 12 || day < 1 || day > days[month - 1]) {
            System.out.println("That date is invalid.");
            return;
        }
        String sign = "";
        switch (month) {
        case 1: sign = (day < 20) ? "Capricorn" : "Aquarius";
            break;
        case 2: sign = (day < 19) ? "Aquarius" : "Pisces";
            break;
        case 3: sign = (day < 21) ? "Pisces" : "Aries";
            break;
        case 4: sign = (day < 20) ? "Aries" : "Taurus";
            break;
        case 5: sign = (day < 21) ? "Taurus" : "Gemini";
            break;
        case 6: sign = (day < 21) ? "Gemini" : "Cancer";
            break;
        case 7: sign = (day < 23) ? "Cancer" : "Leo";
            break;
        case 8: sign = (day < 23) ? "Leo" : "Virgo";
        case 9: sign = (day < 23) ? "Virgo" : "Libra";
            break;
        case 10: sign = (day < 23) ? "Libra" : "Scorpio";
            break;
        case 11: sign = (day < 22) ? "Scorpio" : "Sagittarius";
            break;
        case 12: sign = (day < 22) ? "Sagittarius" : "Capricorn";
            break;
        }
        System.out.println("Your zodiac sign: " + sign);
    }
}
