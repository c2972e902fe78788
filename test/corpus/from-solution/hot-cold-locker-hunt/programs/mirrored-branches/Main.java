import java.util.*;
class Main {
  public static void main(String[] args) {
    Scanner scan = new Scanner(System.in);
    Random rand = new Random();
    int answer = rand.nextInt(15);
    answer++;
    int tries=0;
    while(true){
      System.out.println("What locker is the prize in?");
      int num = Integer.parseInt(scan.nextLine().trim());
      if(num<=0 || num>=16){
        System.out.println("Not a real locker.");
        continue;
      }
      tries+=1;
      if(num>answer){
        if(num-answer<=2){
          System.out.println("Nope, but its hot");
        }else if(num-answer<=5){
          System.out.println("Nope, but its warm");
        }else{
          System.out.println("Nope, its cold");
        }
      }
      else if(num<answer){
        if(answer-num<=2){
          System.out.println("Nope, but its hot");
        }else if(answer-num<=5){
          System.out.println("Nope, but its warm");
        }else{
          System.out.println("Nope, its cold");
        }
      }
      else{
        System.out.println("Yes! Locker "+answer+" has the prize. You won after "+tries+" guess(es)");
        break;
      }
      if(tries==5){
        System.out.println("You used all 5 guesses and lost. It was in "+answer+".");
        break;
      }
    }
  }
}
