//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Each vector has a lane for each suit.
#define FREE    Y0
#define CAN     Y1
#define FREED   Y2
#define TOUCHED Y3
#define HELD    Y4
#define ZERO    Y5
#define TO      Y6
#define TEMP    Y7
#define ONE     Y8
#define BYTE    Y9
#define CELLS   Y10
#define POOLED2 Y11
#define POOLED3 Y12

// OWN is the cell of each card of a slot, as a set.
#define OWN(slot) (32*(slot-1))(DI)

// UNPACK fills OWN from the byte of CELLS that holds the slot.
#define UNPACK(slot) \
	VPSRLQ  $(8*(slot&7)), CELLS, TEMP \
	VPAND   BYTE, TEMP, TEMP           \
	VPSLLVQ TEMP, ONE, TEMP            \
	VMOVDQA TEMP, OWN(slot)

// UNPOOL gives the pooled cards of a slot their cells, and marks their lanes.
#define UNPOOL(slot, lanes) \
	VPCMPEQQ  OWN(slot), ONE, lanes                                 \
	VMOVDQA   OWN(slot), TEMP                                       \
	VBLENDVPD lanes, (origins_pooled+32*(slot-1))(SI), TEMP, TEMP \
	VMOVDQA   TEMP, OWN(slot)

// FOLLOW leaves in TO the cells that the cards of a slot can move to.
#define FOLLOW(slot) \
	VPSLLQ    $(63-slot), HELD, TEMP \
	VBLENDVPD TEMP, ZERO, FREE, TEMP \
	VPADDQ    CAN, CAN, TO           \
	VPAND     TEMP, TO, TO           \
	VPOR      OWN(slot), TO, CAN     \
	VPCMPEQQ  ZERO, TO, TEMP         \
	VPANDN    OWN(slot), TEMP, TEMP  \
	VPOR      TEMP, FREED, FREED

#define FOLLOW_IN_POOL(slot, lanes) \
	FOLLOW(slot)         \
	VPANDN TO, lanes, TO \
	VPOR   TO, TOUCHED, TOUCHED

#define FOLLOW_OUTSIDE(slot) \
	FOLLOW(slot) \
	VPOR TO, TOUCHED, TOUCHED

// MERGE gives every lane of a vector the union of all four.
#define MERGE(from, to) \
	VPSHUFD    $0x4E, from, TEMP    \
	VPOR       TEMP, from, to       \
	VPERM2I128 $1, to, to, TEMP     \
	VPOR       TEMP, to, to

// func spreadAVX2(o *origins, f *future)
TEXT ·spreadAVX2(SB), NOSPLIT, $416-16
	MOVQ o+0(FP), SI
	MOVQ f+8(FP), BX
	LEAQ 31(SP), DI
	ANDQ $~31, DI

	VPXOR    ZERO, ZERO, ZERO
	VPCMPEQQ ONE, ONE, ONE
	VPSRLQ   $56, ONE, BYTE
	VPSRLQ   $63, ONE, ONE

	MOVQ        origins_cell(SI), AX
	VMOVDQU     (AX), Y13
	VMOVDQU     32(AX), Y14
	VPUNPCKLQDQ Y14, Y13, CELLS
	VPERMQ      $0xD8, CELLS, CELLS
	UNPACK(1)
	UNPACK(2)
	UNPACK(3)
	UNPACK(4)
	UNPACK(5)
	UNPACK(6)
	UNPACK(7)
	VPUNPCKHQDQ Y14, Y13, CELLS
	VPERMQ      $0xD8, CELLS, CELLS
	UNPACK(8)
	UNPACK(9)
	UNPACK(10)
	UNPACK(11)
	UNPACK(12)
	UNPOOL(1, POOLED2)
	UNPOOL(2, POOLED3)

	VPBROADCASTQ future_free(BX), FREE
	VPBROADCASTQ future_touched(BX), TOUCHED
	VPBROADCASTQ future_alarms(BX), Y13
	VPMOVZXWQ    future_held(BX), HELD
	VMOVDQA      FREE, FREED

round:
	VMOVDQU origins_walls(SI), CAN
	FOLLOW_IN_POOL(1, POOLED2)
	FOLLOW_IN_POOL(2, POOLED3)
	FOLLOW_OUTSIDE(3)
	FOLLOW_OUTSIDE(4)
	FOLLOW_OUTSIDE(5)
	FOLLOW_OUTSIDE(6)
	FOLLOW_OUTSIDE(7)
	FOLLOW_OUTSIDE(8)
	FOLLOW_OUTSIDE(9)
	FOLLOW_OUTSIDE(10)
	FOLLOW_OUTSIDE(11)
	FOLLOW_OUTSIDE(12)
	VPANDN FREED, FREE, Y14 // the cells newly free
	VPOR   Y14, TOUCHED, TOUCHED
	MERGE(FREED, FREE)
	VPTEST Y14, Y14
	JZ     done
	VPTEST TOUCHED, Y13
	JZ     round

done:
	MERGE(TOUCHED, TOUCHED)
	VMOVQ X0, future_free(BX)
	VMOVQ X3, future_touched(BX)
	VZEROUPPER
	RET
